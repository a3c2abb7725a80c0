version: "2"
linters:
  default: standard
  enable: [errorlint, exhaustive, gocritic, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    misspell:
      ignore-rules: [febuary, freind, untill] # The tests of spelling need these.
    errcheck:
      exclude-functions:
        # Output goes through a bufio.Writer, whose Flush reports the failure, or is itself the report of one.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # These only end a read.
        - (io/fs.File).Close
        - (*database/sql.Rows).Close
    exhaustive:
      default-signifies-exhaustive: true
      ignore-types: "^fyne.io/"
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
