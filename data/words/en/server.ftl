## Requests that are refused at any address

server-other-site = A page from another site cannot use this server.
server-too-many-wrong-codes = This address has tried { $limit } wrong codes, which is the limit. Phones with a seat can play on. Others can try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
server-too-many-streams = { $limit } streams are open, which is this server’s limit. Close a page, or wait.
server-too-many-imports = Imports are waiting, up to the limit of { $size } MiB. Try again.
server-body-too-slow = The body did not arrive within the limit of { $seconds } seconds.
server-headers-too-slow = The headers did not arrive within the limit of { $seconds } seconds.
server-headers-too-large = The headers are over the limit of { $size } KiB.
server-not-http = This is not an HTTP request. Use http://, not https://.
server-out-of-memory = The server has run out of memory. Nothing is lost. Try again.

## The database

storage-locked = Another program has locked the database. Try again.
storage-disk-full = The disk is full or failing. Free some space, and try again.
storage-damaged = The database is damaged. Restore a backup.
storage-unwritable = The database cannot be written. Check its folder.
storage-foreign = It is another program's database, and is untouched.
storage-newer = It was written by a newer Table Companion, and is untouched. Upgrade to open it.
storage-trouble-with-file = { $file }: { $trouble }
storage-folder-unwritable = The data folder { $folder } cannot be written: { $reason }. Pick another with --data.
storage-file-unreadable = { $file } cannot be read: { $reason }.
storage-no-database = There is no database in { $folder }. Name its folder with --data.

## Backups

backup-exists = { $file } already exists. Pick a new name.
backup-unwritable = { $file } cannot be written: { $reason }.
backup-failed = No backup was made of { $file }: { $reason }.
backup-of-damaged = No backup was made of { $file }: the database is damaged.
backup-made = Backed up { $games ->
        [one] { $games } game
       *[other] { $games } games
    } to { $file }.
