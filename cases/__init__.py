"""Cases of ten runs: the showdown, the enemy's face, and the file that closes each one."""
