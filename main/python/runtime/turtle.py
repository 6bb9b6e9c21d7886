"""Stands in for turtle, which needs a window of its own. Everything can be called, and nothing is drawn."""

_NAMES = """Pen RawTurtle Screen Turtle back backward begin_fill bgcolor bk bye circle clear clearscreen color colormode
delay done dot down end_fill exitonclick fd fillcolor forward getscreen goto hideturtle home ht left listen lt mainloop
onclick onkey onkeypress onscreenclick ontimer pd pencolor pendown pensize penup pu reset right rt screensize seth
setheading setpos setposition setup setworldcoordinates setx sety shape showturtle speed stamp title tracer up update
width write"""
__all__ = _NAMES.split()  # pyright: ignore[reportUnsupportedDunderAll]


class _Nothing:
    def __call__(self, *arguments: object, **options: object) -> _Nothing:
        return self

    def __getattr__(self, name: str) -> _Nothing:
        return __getattr__(name)


def __getattr__(name: str) -> _Nothing:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Nothing()
