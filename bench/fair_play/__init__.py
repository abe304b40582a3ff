"""Does the fair-play report catch cheats, and leave honest players alone?"""
