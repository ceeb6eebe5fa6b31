"""The verifier takes no lock, so others change the log while it reads. It must not cry wolf."""

from pathlib import Path

from strata.ledger.ledger import Writing
from strata.ledger.log_files import LogFiles
from strata.ledger.verification.verify import verify, verify_files
from strata.maintenance.backup import backup
from strata.maintenance.restore import restore
from tests.support.ledgers import small_log, write


def test_a_log_that_is_replaced_meanwhile_is_verified_again(tmp_path):
    ledger = small_log(tmp_path / "store")
    backup(ledger, str(tmp_path / "backup.zip"))
    write(ledger, "g", "h", "i")
    pending = [lambda: restore(ledger, str(tmp_path / "backup.zip"))]

    report = verify(ledger.path, progress=lambda *_: pending and pending.pop()())

    assert not pending
    assert report == verify(ledger.path)
    assert report["verdict"] == "intact"


def test_a_write_that_ends_between_two_looks_is_no_torn_tail(tmp_path):
    ledger = small_log(tmp_path / "store")
    pending = [lambda: write(ledger, "g")]

    class Overtaken(LogFiles):
        def head_and_file(self):
            seen = super().head_and_file()
            if self.has_read_head and pending:
                pending.pop()()
            self.has_read_head = True
            return seen

    files = Overtaken(ledger.files.folder)
    files.has_read_head = False
    report = verify_files(files).to_json()
    assert not pending
    assert (report["verdict"], report["problems"]) == ("intact", [])


def test_a_writer_at_work_excuses_a_tail_but_no_lasting_damage(tmp_path):
    ledger = small_log(tmp_path / "store")
    last = max(Path(ledger.files.folder).glob("*.seg"))
    with Writing(ledger):
        with last.open("ab") as segment:
            segment.write(b"half a frame")
        assert verify(ledger.path)["verdict"] == "intact"
        last.with_name(f"{9:0{len(last.stem)}}.seg").write_bytes(last.read_bytes())
        assert verify(ledger.path)["verdict"] == "damaged"
