## What a server's owner is told of the club's database

club-made = Made a new club in { $path }.

error-no-database = there is no club in { $path }: set PIPSPEAK_HOME or --database as its server has them
error-database-away = the club's database in { $path } does not answer: { $why }
error-database-file-damaged = { $path } is emptied or damaged: stop its servers, move it and its wal and shm files away, and run pipspeak club restore
error-database-file-lost = { $path } is gone, but its wal file is left: put it back, or move the wal and shm files away and run pipspeak club restore
error-database-damaged = { $path } holds only part of a club: make an empty database, and run pipspeak club restore there
error-database-encoding = { $path } is in { $encoding }, which cannot hold every name: make a database in UTF8, and move any accounts with pipspeak club backup and restore
error-database-at-sign = the database's address has an at sign too many: in a password, write it as %40
error-not-a-backup = { $path } is not a club's backup: name a file that pipspeak club backup made, unpacked
error-backup-damaged = { $path } is damaged, so nothing was restored: choose another backup
error-backup-newer = a later version of Pipspeak made { $path }: upgrade this one
error-backup-in-use = { $path } changed while it was read, so nothing was restored: stop its server, or take a backup of it
error-backup-unsound = { $path } did not read back whole, so it was not kept: choose another disk
error-no-scratch-space = the backup cannot be copied to the temporary folder, as { $cause }: set TMPDIR to another
