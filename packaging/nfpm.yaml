# scripts/package runs this on the contents of the Linux tarball.
name: hangman
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The Hangman authors <hangman@localhost>
license: MIT
description: |
  word game for families and classrooms
  Guess the word before a turtle pen finishes the figure. It has a daily word,
  a classroom mode, word lists of your own, and a version for the terminal.
# The programs link to some of these, and GLFW opens the rest as it starts.
depends:
  - libc6 (>= ${GLIBC})
  - libasound2t64 | libasound2
  - libgl1
  - libegl1
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
  - libxkbcommon0
  - libwayland-client0
  - libwayland-cursor0
  - libwayland-egl1
recommends:
  - espeak-ng
contents:
  - {src: .cache/package/hangman/usr/local/bin/*, dst: /usr/bin/}
  - {src: .cache/package/hangman/usr/local/share/pixmaps/*, dst: /usr/share/pixmaps/}
  - {src: .cache/package/hangman/usr/local/share/applications/*, dst: /usr/share/applications/}
  - {src: .cache/package/hangman/usr/local/share/doc/hangman/*, dst: /usr/share/doc/hangman/}
  - {src: LICENSE, dst: /usr/share/doc/hangman/copyright}
