package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hangman/internal/paint"
	"hangman/ui/internal/kit"
)

// heard is what a screen reader gets of one object.
type heard struct {
	label string
	role  fyne.AccessibleRole
	area  paint.Area
}

// listen walks the window as Fyne's bridges do: through containers alone. Like that
// for macOS, which is the stricter, it stops at anything that is not Accessible.
func (r rig) listen() []heard {
	var all []heard
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(object fyne.CanvasObject, origin fyne.Position) {
		accessible, ok := object.(fyne.Accessible)
		if !ok || !object.Visible() {
			return
		}
		origin = origin.Add(object.Position())
		if role := accessible.AccessibilityRole(); role != fyne.AccessibleRoleContainer {
			all = append(all, heard{accessible.AccessibilityLabel(), role, paint.Area{Position: origin, Size: object.Size()}})
		}
		if container, ok := object.(*fyne.Container); ok {
			for _, child := range container.Objects {
				walk(child, origin)
			}
		}
	}
	for _, root := range append([]fyne.CanvasObject{r.frame.Content()}, r.frame.Canvas().Overlays().List()...) {
		walk(root, fyne.Position{})
	}
	return all
}

func (r rig) expectHeard(texts ...string) {
	r.t.Helper()
	var labels []string
	for _, h := range r.listen() {
		labels = append(labels, h.label)
	}
	for _, text := range texts {
		if all := strings.Join(labels, " | "); !strings.Contains(all, text) {
			r.t.Errorf("%q is not heard in: %s", text, all)
		}
	}
}

func TestAScreenReaderGetsTheRound(t *testing.T) {
	r := newRig(t, "apple")
	r.typeText("pz")
	r.expectHeard("Score 0 · Streak 0", "7 of 8 guesses left | 5 LETTERS | _ p p _ _ | Sorry, there is no Z.", "O | P, in the word | Q", "Z, not in the word")

	r.choose("Two players")
	r.typeText("secret")
	r.expectHeard("Two players | One types", "Word | A word or a phrase | Clue", "Sets the first word | Player 1")
	r.press(fyne.KeyEscape)

	r.choose("Classroom")
	r.click("No timer", "30 seconds", "Start")
	r.clock.turn()
	r.expectHeard("0:29", "Owls | 0 | Foxes | 0")

	unsaved := openRig(t, "")
	unsaved.click("Let's play")
	unsaved.expectHeard("Progress is not being saved. There is no folder to save in")
}

func TestAScreenReaderGetsEveryControlInItsPlace(t *testing.T) {
	r := newRig(t, "")
	r.tour(func(name string) {
		all := r.listen()
		for _, s := range r.visible() {
			switch s.object.(type) {
			case *kit.Button, *letterKey, *kit.Entry, *blanks:
				isIt := func(h heard) bool {
					off := h.area.Position.Subtract(s.area.Position)
					return max(off.X, -off.X, off.Y, -off.Y) < 1 && h.area.Size == s.area.Size
				}
				if !slices.ContainsFunc(all, isIt) {
					t.Errorf("%s: the %T at %v is not heard", name, s.object, s.area)
				}
			}
		}
	})
}
