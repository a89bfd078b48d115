"""How one player moves under fire. The enemy leads its shots by it, and their shadow moves by it.

`strides` is what a fight records, `model` is what is learned from that, and `learning` does it.
"""
