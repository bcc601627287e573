"""Runs the platformer of hurtle-python(3) with no display, holding Right. usage: play_example.py PAGE"""
import collections, os, re, sys

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
import pygame

page = open(sys.argv[1]).read()
source = re.search(r"\.Sh EXAMPLES.*?\.Bd[^\n]*\n(.*?)\.Ed", page, re.S)[1].replace("\\&", "").replace("\\e", "\\")
game, heights = {}, []


def keys():
    player = game["player"]
    heights.append(player.box.y)
    assert len(heights) < 2000, f"stuck at {player.box}"
    assert player.box.x > 380 or len(heights) < 20 or player.touches("floor"), "it hopped on the hill"
    return collections.defaultdict(bool, {pygame.K_RIGHT: True})


pygame.key.get_pressed = keys
pygame.time.Clock = lambda: type("Clock", (), {"tick": lambda self, rate: None})()
exec(source, game)
assert min(heights[:100]) == 5 * 32 - 30 and game["player"].box.y == 2 * 32 - 30
