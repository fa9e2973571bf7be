import os
from pathlib import Path

from app.cli import main

# Help and pages must name a command that works. In a checkout, `kaijus` is not on the path.
in_checkout = (Path(__file__).parent.parent / "run.py").exists()
python = "python" if os.name == "nt" else "python3"
main(prog_name=f"{python} run.py" if in_checkout else None)
