
# The terminal program and the licences, which Fyne's rules above don't know of.
install: extras-install
uninstall: extras-uninstall
user-install: user-extras-install
user-uninstall: user-extras-uninstall
extras-install extras-uninstall: ROOT = $(DESTDIR)$(PREFIX)
user-extras-install user-extras-uninstall: ROOT = $(DESTDIR)$(HOME)/.local

extras-install user-extras-install:
	install -Dm755 -t "$(ROOT)/bin" usr/local/bin/hangman-cli
	install -Dm644 -t "$(ROOT)/share/doc/hangman" usr/local/share/doc/hangman/*

extras-uninstall user-extras-uninstall:
	rm -rf "$(ROOT)/bin/hangman-cli" "$(ROOT)/share/doc/hangman"
