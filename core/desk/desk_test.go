package desk

import (
	"testing"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/watch"
)

type bench struct {
	*testing.T
	Desk
	session watch.Session
}

func open(t *testing.T, json string) *bench {
	t.Helper()
	b := &bench{T: t}
	b.Show = func(d scene.Document) (player.Track, error) {
		return &b.session, b.session.Show(d.Scene.(scene.Collapse), d.Files)
	}
	s, _ := scene.Parse([]byte(json))
	if err := b.Load(scene.Document{Scene: s}); err != nil {
		t.Fatal(err)
	}
	b.settle()
	return b
}

func (b *bench) settle() {
	for b.session.Work() {
		continue
	}
}

func (b *bench) drag(setting float64) {
	_ = b.Drag(func(s scene.Scene, step int) {
		watch.Reweigh(s.(scene.Collapse).Setup(), b.session.Board.Model, step, 0, setting)
	})
}

func (b *bench) want(json string) {
	b.Helper()
	if got := string(scene.Marshal(b.Document().Scene)); got != json {
		b.Fatalf("the scene is %s, want %s", got, json)
	}
}

func TestEditsLandOnTheStepSoughtWhileTheTimelineCatchesUp(t *testing.T) {
	b := open(t, `{"lab":"tiled","step":72}`)
	b.drag(2)
	b.Release()
	b.drag(3)
	b.want(`{"changes":[{"step":72,"weights":{"sea":3}}],"lab":"tiled","step":72}`)
}

func TestADragDuringPlaybackIsOneChangeAndOneUndo(t *testing.T) {
	b := open(t, `{"lab":"tiled","step":10}`)
	b.Player.SetSpeed(10)
	b.Player.Play()
	for setting := range 5 {
		b.drag(float64(setting))
		b.settle()
		b.Player.Advance(1)
	}
	b.Release()
	const dragged = `{"changes":[{"step":10,"weights":{"sea":4}}],"lab":"tiled","step":60}`
	b.want(dragged)
	_ = b.Undo()
	b.want(`{"lab":"tiled","step":10}`)
	_ = b.Redo()
	b.want(dragged)
}

func TestAFinishedRunStaysFinishedAndARefusalChangesNothing(t *testing.T) {
	b := open(t, `{"lab":"tiled","step":100000}`)
	_ = b.Edit(func(s scene.Scene) { s.(*scene.Tiled).Width = 30 })
	if err := b.Edit(func(s scene.Scene) { s.(*scene.Tiled).Width = 0 }); err == nil || b.Entries != 1 || b.Player.Sought() != timeline.End {
		t.Fatalf("got %v, with %d entries, at step %d", err, b.Entries, b.Player.Sought())
	}
	b.want(`{"lab":"tiled","step":-1,"width":30}`)
}
