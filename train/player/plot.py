"""Plots a run's progress."""

import io
from collections.abc import Sequence

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from common.files import Figures

TITLES = {
    "value_loss": "Loss of the value",
    "policy_loss": "Loss of the policy",
    "elo": "Elo against the champion",
}


def plot(reports: Sequence[Figures]) -> bytes:
    """An SVG, with a point for each generation."""
    numbers = range(1, len(reports) + 1)
    names = [name for name in TITLES if name in reports[0]]
    figure = Figure(figsize=(7, 0.5 + 2.3 * len(names)), layout="constrained")
    panels = figure.subplots(len(names), sharex=True, squeeze=False)[:, 0]
    for panel, name in zip(panels, names, strict=True):
        panel.set_title(TITLES[name], loc="left")
        panel.grid(alpha=0.3)
        values = [report[name] for report in reports]
        if name == "elo":
            panel.axhline(0, color="grey")
            panel.errorbar(
                numbers, values, [report["elo_error"] for report in reports], fmt="o", capsize=3
            )
        else:
            panel.plot(numbers, values, "o-", label="held out")
        if name == "value_loss":
            panel.plot(
                numbers,
                [report["value_loss_taught"] for report in reports],
                "s--",
                label="learnt from",
            )
            panel.legend()
    panels[-1].set_xlabel("Generation")
    panels[-1].xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    svg = io.BytesIO()
    # Without a date or random names, so that equal runs give equal files.
    with matplotlib.rc_context({"svg.hashsalt": "vierer"}):
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()
