package profile

import "testing"

func TestThePlayerAtHandIsRenamedAtOnce(t *testing.T) {
	p := join(t, t.TempDir())
	must(t, p.Rename(p.Player, "Ada"))
	if p.Player.Name != "Ada" {
		t.Errorf("the name: got %q, want Ada", p.Player.Name)
	}
}

func TestANewPlayerTakesOverTheSettingsButNotTheRounds(t *testing.T) {
	p := join(t, t.TempDir())
	must(t, p.ChangeSettings(func(s *Settings) {
		s.Theme = "contrast"
		s.InWindow = 7
	}))
	must(t, p.Add("Ada"))
	must(t, p.Join("Ada"))
	want := defaultSettings()
	want.Theme = "contrast"
	if p.Settings != want {
		t.Errorf("the settings: got %+v, want %+v", p.Settings, want)
	}
}
