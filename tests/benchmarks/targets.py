"""What a figure must reach, and what it aims for."""

from typing import NamedTuple


class Target(NamedTuple):
    form: str
    """How a figure is written, such as "{:.1f} ms"."""
    must: float | None = None
    aim: float | None = None
    more_is_better: bool = False

    def judge(self, figure):
        """The figure, and whether it meets each bound."""
        verdicts = [
            f"{name} {self.form.format(bound)}: {'met' if self._meets(figure, bound) else 'MISSED'}"
            for name, bound in (("must", self.must), ("aim", self.aim))
            if bound is not None
        ]
        return self.form.format(figure) + (f" ({'; '.join(verdicts)})" if verdicts else "")

    def _meets(self, figure, bound):
        return figure >= bound if self.more_is_better else figure <= bound
