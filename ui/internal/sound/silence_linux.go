package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void silence(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// silenceDriverLog keeps ALSA from listing on the console each device that it fails to open.
func silenceDriverLog() { C.silence() }
