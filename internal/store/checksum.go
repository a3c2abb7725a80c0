package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"modernc.org/sqlite"
)

// SQLite notices damage to its own structure, but not to what a row holds. So each
// table's first column is a checksum of the table's name and the other columns.

func init() {
	sqlite.MustRegisterDeterministicScalarFunction("checksum", -1, func(_ *sqlite.FunctionContext, values []driver.Value) (driver.Value, error) {
		return checksum(values), nil
	})
}

// checksum is part of the format, and must never change.
func checksum(values []driver.Value) int64 {
	sum := crc32.NewIEEE()
	var buffer [4096]byte
	for _, value := range values {
		switch value := value.(type) {
		case int64:
			_, _ = sum.Write(binary.BigEndian.AppendUint64(buffer[:0], uint64(value))) // A hash never fails to write.
		case string:
			for value != "" { // In pieces, since a list may be tens of megabytes.
				n := copy(buffer[:], value)
				_, _ = sum.Write(buffer[:n])
				value = value[n:]
			}
		}
		_, _ = io.WriteString(sum, "\x00")
	}
	return int64(sum.Sum32())
}

// putRow returns the change that stores a row under its checksum, in place of any that has its keys.
func putRow(table string, values ...any) change {
	marks := make([]string, len(values))
	for i := range values {
		marks[i] = fmt.Sprint("?", i+1)
	}
	return statement(fmt.Sprintf(`REPLACE INTO %[1]s VALUES (checksum('%[1]s', %[2]s), %[2]s)`, table, strings.Join(marks, ", ")), values...)
}

// table is the name of a table, and those of its columns.
type table struct {
	name    string
	columns []string
}

// hasChecksum is false for the tables of format 1.
func (t table) hasChecksum() bool { return t.columns[0] == "sum" }

func tablesOf(tx *sql.Tx) ([]table, error) {
	return collect(tx, func(row *sql.Rows) (t table, err error) {
		var columns string
		err = row.Scan(&t.name, &columns)
		t.columns = strings.Fields(columns)
		return t, err
	}, `SELECT name, (SELECT group_concat(name, ' ' ORDER BY cid) FROM pragma_table_info(t.name))
		FROM sqlite_schema AS t WHERE type = 'table' ORDER BY name`)
}

// checkRows reads a whole database through, and returns errDamaged if its structure or a checksum is wrong.
func checkRows(ctx context.Context, tx *sql.Tx) error {
	var verdict string
	if err := tx.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	tables, err := tablesOf(tx)
	if err != nil {
		return err
	}
	for _, t := range slices.DeleteFunc(tables, func(t table) bool { return len(t.columns) == 0 || !t.hasChecksum() }) {
		columns := make([]string, len(t.columns))
		for i, column := range t.columns {
			columns[i] = quoted(column)
		}
		var wrong bool
		err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+quoted(t.name)+
			` WHERE sum IS NOT checksum(?, `+strings.Join(columns[1:], ", ")+`))`, t.name).Scan(&wrong)
		if err != nil {
			return err
		}
		if wrong {
			return errDamaged
		}
	}
	return nil
}

// quoted makes an identifier of a name that comes from a file, which may be anyone's.
func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// checkSchema returns errDamaged unless a database has every column and index of its version.
func checkSchema(tx *sql.Tx) error {
	version, err := versionOf(tx, migrations())
	if err != nil {
		return err
	}
	fresh, err := inMemory("", migrations()[:version])
	if err != nil {
		return err
	}
	defer func() { _ = fresh.Close() }() // It is only in memory.
	var wanted []string
	err = inTransaction(fresh, true, func(tx *sql.Tx) error {
		wanted, err = describeSchema(tx)
		return err
	})
	if err != nil {
		return err
	}
	found, err := describeSchema(tx)
	if err == nil && slices.ContainsFunc(wanted, func(line string) bool { return !slices.Contains(found, line) }) {
		return errDamaged
	}
	return err
}

func describeSchema(tx *sql.Tx) ([]string, error) {
	return collect(tx, scanOne[string], `
		SELECT concat_ws(' ', t.name, c.cid, c.name, c.type, c."notnull", c.pk) FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		UNION ALL
		SELECT concat_ws(' ', i.name, i.tbl_name, c.seqno, c.name) FROM sqlite_schema AS i, pragma_index_info(i.name) AS c`)
}

// check is checkSchema and checkRows.
func check(ctx context.Context, db *sql.DB) error {
	return inTransaction(db, true, func(tx *sql.Tx) error {
		if err := checkSchema(tx); err != nil {
			return err
		}
		return checkRows(ctx, tx)
	})
}
