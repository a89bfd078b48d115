from django.db import connection
from django.db.backends.sqlite3.base import DatabaseWrapper

from memorium.settings import storage

FULL = 2


def test_sqlite_has_a_commit_on_the_disk_before_it_returns(db, tmp_path):
    database = DatabaseWrapper(connection.settings_dict | storage.database(tmp_path), "site")
    with database.temporary_connection() as cursor:
        query = "SELECT * FROM pragma_synchronous, pragma_fullfsync"
        assert cursor.execute(query).fetchone() == (FULL, True)
