import subprocess
import sys

from harness import ROOT
from harness.ports import free_port


def test_a_port_that_nobody_listens_on_yet_is_not_given_out_again():
    ask = "from harness.ports import free_port; print(free_port())"
    first, second = free_port(), free_port()
    elsewhere = int(subprocess.check_output([sys.executable, "-c", ask], cwd=ROOT))

    assert len({first, second, elsewhere}) == 3
