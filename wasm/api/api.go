//go:build js && wasm

// Package api is the Go side of the script API in collapselab.js.
package api

import (
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"github.com/collapselab/collapselab/core/audit"
	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/lesson"
	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/why"
	"github.com/collapselab/collapselab/wasm/browser"
)

var methods = map[string]func(args []js.Value) (any, error){
	"run":    onDocument(run),
	"export": onDocument(export),
	"link":   onDocument(link),
	"check":  onDocument(check),
	"audit":  onDocument(onCollapse(audit.Check)),
	"fit":    onDocument(onCollapse(audit.FitWeights)),
	"causes": onDocument(causes),
	"follow": onDocument(follow),
	"chunk":  onDocument(chunk),
	"record": onDocument(record),
	"curve":  onDocument(curve),
	"open":   open,
	"supply": supply,
}

// Serve gives the host a function call(method, ...args) that returns {value}, {error}, or {needs} with a file to supply first.
func Serve(host js.Value) {
	host.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		defer func() {
			if cause := recover(); cause != nil {
				answer = map[string]any{"error": fmt.Sprint("internal error: ", cause)}
			}
		}()
		value, err := methods[args[0].String()](args[1:])
		if missing, lacks := errors.AsType[corpus.MissingError](err); lacks {
			return map[string]any{"needs": missing.Name}
		} else if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"value": value}
	}))
}

// onDocument makes a method whose first arguments are a scene's JSON and its files.
func onDocument(method func(d scene.Document, rest []js.Value) (any, error)) func(args []js.Value) (any, error) {
	return func(args []js.Value) (_ any, err error) {
		var d scene.Document
		if d.Scene, err = scene.Parse([]byte(args[0].String())); err != nil {
			return nil, err
		}
		if d.Files, err = FilesFromJS(args[1]); err != nil {
			return nil, err
		}
		return method(d, args[2:])
	}
}

func onCollapse[T any](method func(s scene.Collapse, files scene.Finder) (T, error)) func(scene.Document, []js.Value) (any, error) {
	return func(d scene.Document, _ []js.Value) (any, error) {
		s, solves := d.Scene.(scene.Collapse)
		if lab := scene.HeadOf(d.Scene).Lab; !solves || lab != "overlapping" && lab != "tiled" {
			return nil, errors.New(`lab: use "overlapping" or "tiled"`)
		}
		return toJS(method(s, d.Files))
	}
}

func run(d scene.Document, _ []js.Value) (any, error) { return toJS(d.Scene.Run(d.Files)) }

func check(d scene.Document, _ []js.Value) (any, error) { return toJS(lesson.Check(d.Scene, d.Files)) }

func export(d scene.Document, args []js.Value) (any, error) {
	var options scene.ExportOptions
	if err := scene.Decode([]byte(args[1].String()), &options); err != nil {
		return nil, err
	}
	file, err := d.Scene.Export(d.Files, args[0].String(), options)
	return browser.BytesToJS(file), err
}

func link(d scene.Document, _ []js.Value) (any, error) {
	if err := d.Scene.Check(d.Files); err != nil {
		return nil, err
	}
	if d.Files.Size() > scene.MaxFileBytes {
		return nil, fmt.Errorf("files: a link can carry %d MB of them at most", scene.MaxFileBytes>>20)
	}
	return d.Link(), nil
}

func open(args []js.Value) (any, error) {
	d, err := scene.Open(args[0].String())
	fields, err := toJS(d.Scene, err)
	opened := map[string]any{"scene": fields, "files": FilesToJS(d.Files)}
	if d.Notice != "" {
		opened["notice"] = d.Notice
	}
	return opened, err
}

func supply(args []js.Value) (any, error) {
	corpus.Supply(args[0].String(), browser.BytesFromJS(args[1]))
	return true, nil
}

// causes is for the page's own workers. It explains the contradiction at the scene's step.
func causes(d scene.Document, _ []js.Value) (any, error) {
	_, problem, err := scene.Prepare(d.Scene.(scene.Collapse), d.Files)
	if err != nil {
		return nil, err
	}
	return toJS(struct{ Causes []why.Cause }{why.Causes(problem, scene.TimelineStep(scene.HeadOf(d.Scene).Step))}, nil)
}

// chunk is for the page's own workers. It makes the first of a city's.
func chunk(d scene.Document, _ []js.Value) (any, error) {
	s, isCity := d.Scene.(*scene.City)
	if !isCity {
		return nil, errors.New("only a city has chunks")
	}
	if err := s.Check(d.Files); err != nil {
		return nil, err
	}
	maker, _ := s.City()
	made, _ := maker.Chunk(s.Places()[0])
	return browser.BytesToJS(made[:]), nil
}

// record is for the page's own workers. It simplifies a mesh, and posts the share that is done.
func record(d scene.Document, _ []js.Value) (any, error) {
	last := time.Now()
	return toJS(d.Scene.(*scene.Mesh).Record(d.Files, func(done float64) {
		if time.Since(last) > glimpseInterval/4 {
			last = time.Now()
			js.Global().Call("postMessage", map[string]any{"progress": done})
		}
	}))
}

// curve is for the page's own workers. It measures a method's errors.
func curve(d scene.Document, _ []js.Value) (any, error) {
	r, err := d.Scene.(*scene.Mesh).Record(d.Files, nil)
	if err != nil {
		return nil, err
	}
	return toJS(struct{ Curve []lod.Reading }{r.Curve(nil)}, nil)
}

// glimpseInterval leaves the page time to paint a large picture.
const glimpseInterval = 400 * time.Millisecond

// follow is for the page's own workers. It runs a scene, and posts glimpses on the way.
func follow(d scene.Document, _ []js.Value) (any, error) {
	var last time.Time
	return toJS(watch.Follow(d.Scene.(scene.Collapse), d.Files, func() bool { return time.Since(last) > glimpseInterval }, func(g watch.Glimpse) {
		if value, err := toJS(g, nil); err == nil {
			js.Global().Call("postMessage", map[string]any{"progress": value})
		}
		last = time.Now()
	}))
}
