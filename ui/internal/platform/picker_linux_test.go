package platform

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

const busConfig = `<busconfig><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`

// startBus starts a private session bus with no services, and makes it the one that Pick finds.
func startBus(t *testing.T) *dbus.Conn {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("make test installs dbus-daemon")
	}
	config := filepath.Join(t.TempDir(), "bus.conf")
	daemon := exec.Command("dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	out, err := daemon.StdoutPipe()
	if err := errors.Join(err, os.WriteFile(config, []byte(busConfig), 0o600), daemon.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = daemon.Process.Kill()
		_ = daemon.Wait()
	})
	address, _ := bufio.NewReader(out).ReadString('\n') // Connecting fails without it.
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := dbus.ConnectSessionBus()
	if err != nil {
		t.Fatal(err)
	}
	return bus
}

// portal answers a request to save as a player would who takes the name that is suggested, and cancels any other.
type portal struct{ bus *dbus.Conn }

func (p portal) answer(status uint32, results map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	const request = portalPath + "/request/1"
	if err := p.bus.Emit(request, "org.freedesktop.portal.Request.Response", status, results); err != nil {
		return "", dbus.MakeFailedError(err)
	}
	return request, nil
}

func (p portal) OpenFile(_, _ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return p.answer(2, nil)
}

func (p portal) SaveFile(_, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	name, _ := options["current_name"].Value().(string)
	return p.answer(0, map[string]dbus.Variant{"uris": dbus.MakeVariant([]string{"file:///USB%20stick/" + name})})
}

func TestPickingThroughThePortal(t *testing.T) {
	bus := startBus(t)
	if path, err := Pick(t.Context(), Request{}); err == nil {
		t.Errorf("with no portal: got %q, want an error", path)
	}
	_, err := bus.RequestName(portalName, 0)
	if err := errors.Join(err, bus.Export(portal{bus}, portalPath, "org.freedesktop.portal.FileChooser")); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"C++.csv": "/USB stick/C++.csv", "": ""} {
		if got, err := Pick(t.Context(), Request{Name: name}); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
