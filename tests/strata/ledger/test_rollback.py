"""An older copy of `log/`, put in place by hand."""

import shutil
from pathlib import Path

import pytest

from strata.index import Index
from strata.ledger import LedgerRewound
from strata.ledger.verification.checkpoints import checkpoint
from strata.maintenance.backup import backup
from strata.maintenance.repair import accept_rollback, plan
from strata.maintenance.restore import restore
from strata.maintenance.status import status
from tests.support.ledgers import small_log, write


def back_up(log):
    return backup(log, f"{log.path}.zip")


def query(log):
    Index(log).catch_up()


def rolled_back(store, look):
    log = small_log(store)
    older = shutil.copytree(log.files.folder, f"{store}.older")
    write(log, "g")
    look(log)
    shutil.rmtree(log.files.folder)
    shutil.move(older, log.files.folder)
    return log


@pytest.mark.parametrize("written_since", ["", "xyz"])
@pytest.mark.parametrize("look", [status, checkpoint, back_up, query])
def test_status_reports_it_until_it_is_accepted(tmp_path, look, written_since):
    log = rolled_back(tmp_path / "store", look)
    write(log, *written_since)
    backup(log, tmp_path / "another.zip")
    for _ in range(2):
        [failed] = [check for check in status(log)["checks"] if not check["ok"]]
        assert "--accept-rollback" in failed["message"]
    assert plan(log)["rolled_back"]
    accept_rollback(log)
    assert status(log)["ok"] and not plan(log)["rolled_back"]


def test_it_does_not_replace_the_backup_that_mends_it(tmp_path):
    log = rolled_back(tmp_path / "store", back_up)
    with pytest.raises(LedgerRewound):
        back_up(log)
    with pytest.raises(LedgerRewound):
        backup(log, tmp_path, keep=1)
    assert restore(log, f"{log.path}.zip")["frames"] == 7
    assert status(log)["ok"]


def test_growth_and_spoiled_reminders_are_no_rollback(tmp_path):
    log = small_log(tmp_path / "store")
    for look in (status, checkpoint, back_up, query):
        look(log)
        write(log, "more")
    assert status(log)["ok"]
    for path in [*Path(log.path, "index").iterdir(), *Path(log.path, "cache").iterdir()]:
        path.write_bytes(b"spoiled" * 100)
    assert status(log)["ok"]
