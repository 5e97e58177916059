"""Unzips the reports that a maildir's letters carry. Usage: unpack_reports.py MAILDIR/new FOLDER"""

import email
import io
import sys
import zipfile
from pathlib import Path


def main(letters: Path, folder: Path) -> None:
    for path in letters.iterdir():
        for part in email.message_from_bytes(path.read_bytes()).walk():
            data = part.get_payload(decode=True)
            if part.get_content_type() == "application/zip" and isinstance(data, bytes):
                zipfile.ZipFile(io.BytesIO(data)).extractall(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
