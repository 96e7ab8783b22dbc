//go:build js && wasm

package ui

import (
	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/scene"
)

// learnTab is the tab of the built-in course, whose lessons run in the other labs.
const learnTab = "learn"

func tabOf(s scene.Scene) string {
	if head := scene.HeadOf(s); lesson.Number(head.Lesson) < 0 {
		return head.Lab
	}
	return learnTab
}

// opening returns what a tab shows first, if there is one of that name.
func (a *App) opening(tab string) (scene.Document, bool) {
	if tab == learnTab {
		return scene.Document{Scene: lesson.Course()[0]}, true
	}
	if lab := a.labNamed(tab); lab != nil {
		return lab.Opening(), true
	}
	return scene.Document{}, false
}

func (a *App) openTab(tab string) {
	d, visited := a.left[tab]
	if !visited {
		d, _ = a.opening(tab)
	}
	if tab != tabOf(a.Document().Scene) {
		a.Report(a.Open(d))
	}
}

func (a *App) tab(tab Choice, children ...Child) *vecty.HTML {
	current := "false"
	if tab.Value == tabOf(a.Document().Scene) {
		current = "page"
	}
	return El("a", append(children, Attrs("href", "#"+tab.Value, "aria-current", current), On("click", func(e *vecty.Event) {
		if !e.Get("ctrlKey").Bool() && !e.Get("metaKey").Bool() {
			e.Call("preventDefault")
			CloseDialog()
			a.openTab(tab.Value)
		}
	}))...)
}

func (a *App) headerPanel() Panel {
	if a.embedded {
		return Panel{
			State: func() any { return a.address.fragment },
			Render: func() *vecty.HTML {
				return El("header", Text("h1", "Collapse Lab"),
					Text("a.whole", "Open the whole lab", Attrs("href", pageURL()+"#"+a.address.fragment, "target", "_blank", "rel", "noopener")))
			},
		}
	}
	return Panel{
		State: func() any {
			return [...]any{a.lab, a.desk.Head().Lesson, a.desk.CanUndo(), a.desk.CanRedo(), a.presenting}
		},
		Render: func() *vecty.HTML {
			return El("header",
				El("h1", Button("button.overview", "What each lab is for", a.showOverview, vecty.Text("Collapse Lab"))),
				El("nav", Attrs("aria-label", "Labs"), a.tabs()),
				El("div.actions",
					IconButton("undo", "Undo (Ctrl+Z)", a.desk.CanUndo(), a.Undo),
					IconButton("redo", "Redo (Ctrl+Shift+Z)", a.desk.CanRedo(), a.redo),
					IconButton("help", "Keys (?)", true, a.showKeys),
					Button("button.present", "Large type for a projector, without the settings (P)", a.togglePresenting, Pressed(a.presenting), vecty.Text("Present")),
					Button("button.mine", "The scenes that you have changed, which this browser keeps", a.showLibrary, vecty.Text("Mine")),
					Button("button.export", "Save a picture, an animation, data or the scene", a.showExport, vecty.Text("Export")),
					Button("button.primary.share", "Copy a link to exactly this", a.showShare, vecty.Text("Share"))))
		},
	}
}
