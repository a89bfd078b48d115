"""How one player moves under fire. The enemy leads its shots by it, and their shadow moves by it.

`strides` is what a fight records, `model` is what the enemy learns from that, and `learning` does
it. `steps` is what a shadow keeps.
"""
