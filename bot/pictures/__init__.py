"""Draws a picture's description as a PNG. Only a process that draws imports Pillow."""

from bot.pictures.descriptions import Subject


def png(subject: Subject) -> bytes:
    from bot.pictures import drawing

    return drawing.png(subject)
