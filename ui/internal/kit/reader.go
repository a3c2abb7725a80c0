package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"hangman/internal/paint"
)

// Fyne's bridges to screen readers walk down through containers, and never into a
// widget. So beside its one widget, the stage has a container of invisible stand-ins
// for all that is in it, or in the layer on top.

// standIn has the place, label and role of something on the screen, and draws nothing.
type standIn struct {
	canvas.Rectangle
	place paint.Area
	label string
	role  fyne.AccessibleRole
}

func (s *standIn) Position() fyne.Position { return s.place.Position }

func (s *standIn) Size() fyne.Size { return s.place.Size }

func (s *standIn) AccessibilityLabel() string { return s.label }

func (s *standIn) AccessibilityRole() fyne.AccessibleRole { return s.role }

// standInBuilder comes just before the stand-ins, and makes them as a bridge asks for its role.
// So they are never out of date, and cost nothing where there is no bridge.
type standInBuilder struct {
	standIn
	stage *Stage
}

func (b *standInBuilder) AccessibilityRole() fyne.AccessibleRole {
	var shown fyne.CanvasObject = b.stage.root
	if top := b.stage.canvas.Overlays().Top(); top != nil {
		shown = top
	}
	b.stage.standIns.Objects = appendStandIns(nil, shown, fyne.Position{})
	return fyne.AccessibleRoleContainer
}

// Composite is a widget that holds more for a screen reader than one label.
type Composite interface {
	// Parts returns what its last drawing put and wrote.
	Parts() []paint.Part
}

func appendStandIns(all []fyne.CanvasObject, object fyne.CanvasObject, origin fyne.Position) []fyne.CanvasObject {
	origin = origin.Add(object.Position())
	switch object := object.(type) {
	case *fyne.Container:
		for _, child := range object.Objects {
			all = appendStandIns(all, child, origin)
		}
	case *container.Scroll:
		all = appendStandIns(all, object.Content, origin)
	case Composite:
		for _, part := range object.Parts() {
			if part.Child != nil {
				all = appendStandIns(all, part.Child, origin)
			} else {
				all = appendStandIn(all, part.Text, fyne.AccessibleRoleText, origin.Add(part.Area.Position), part.Area.Size)
			}
		}
	case interface {
		fyne.CanvasObject
		fyne.Accessible
	}:
		all = appendStandIn(all, object.AccessibilityLabel(), object.AccessibilityRole(), origin, object.Size())
	}
	return all
}

func appendStandIn(all []fyne.CanvasObject, label string, role fyne.AccessibleRole, at fyne.Position, size fyne.Size) []fyne.CanvasObject {
	if label == "" {
		return all
	}
	return append(all, &standIn{place: paint.Area{Position: at, Size: size}, label: label, role: role})
}
