"""Leaves its replies in the buffer."""
# fails open: does not flush
# passes nothing

import kit


def reply(x, y, file, flush):
    print(x, y, file=file)


kit.starter.print = reply
kit.serve(kit.x_then_y)
