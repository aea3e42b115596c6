-- Every move rewrites a table's state. Kept in its row, with room on the page for the next version, it needs no index entries.
ALTER TABLE "Table" ALTER COLUMN "state" SET STORAGE MAIN;
ALTER TABLE "Table" SET (fillfactor = 50);
