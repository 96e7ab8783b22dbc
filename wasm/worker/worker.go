//go:build js && wasm

// Package worker runs methods of the script API off the page's thread, in a pool with a worker per core.
package worker

import (
	"context"
	"errors"
	"sync"
	"syscall/js"
	"time"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/api"
)

// grace is how long a cancelled call may go on. Starting another worker costs as much as loading the page.
const grace = time.Second

// mostWorkers bounds the pool's memory on a very large machine.
const mostWorkers = 32

// Script is the address of the workers' own.
var Script string

var (
	idle  []js.Value
	seats = sync.OnceValue(func() chan struct{} { return make(chan struct{}, Size()) })
)

// Size returns how many calls can run at once.
func Size() int {
	return min(max(js.Global().Get("navigator").Get("hardwareConcurrency").Int(), 1), mostWorkers)
}

// Ask is Call for a value that is read as JSON.
func Ask(ctx context.Context, method string, d scene.Document, into any) error {
	value, err := Call(ctx, method, d)
	if err != nil {
		return err
	}
	return api.FromJS(value, into)
}

// Call runs a method on a document, and waits for its value.
func Call(ctx context.Context, method string, d scene.Document, args ...any) (js.Value, error) {
	return Follow(ctx, method, d, nil, args...)
}

var errDead = errors.New("the background worker stopped or could not start; check the connection, or reload the page in case there is a new release")

// Follow is Call for a method that posts its progress. If its worker dies, another has one more try.
func Follow(ctx context.Context, method string, d scene.Document, progress func(js.Value), args ...any) (js.Value, error) {
	value, err := attempt(ctx, method, d, progress, args)
	if errors.Is(err, errDead) {
		return attempt(ctx, method, d, progress, args)
	}
	return value, err
}

func attempt(ctx context.Context, method string, d scene.Document, progress func(js.Value), args []any) (js.Value, error) {
	select {
	case seats() <- struct{}{}:
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	}
	w, answers := take(), make(chan js.Value, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if data := args[0].Get("data"); data.IsUndefined() || data.Get("progress").IsUndefined() { // an error has no data
			answers <- data
		} else if ctx.Err() == nil {
			progress(data.Get("progress"))
		}
		return nil
	})
	w.Set("onmessage", listener)
	w.Set("onerror", listener)
	w.Call("postMessage", map[string]any{"method": method, "args": append([]any{string(scene.Marshal(d.Scene)), api.FilesToJS(d.Files)}, args...)})
	release := func(answer js.Value) {
		w.Set("onmessage", nil)
		w.Set("onerror", nil)
		listener.Release()
		if answer.IsUndefined() || !answer.Get("error").IsUndefined() { // it may have run out of memory
			w.Call("terminate")
		} else {
			idle = append(idle, w)
		}
		<-seats()
	}

	select {
	case answer := <-answers:
		release(answer)
		return valueOf(ctx, answer)
	case <-ctx.Done():
		go func() {
			select {
			case answer := <-answers:
				release(answer)
			case <-time.After(grace):
				release(js.Undefined())
			}
		}()
		return js.Undefined(), ctx.Err()
	}
}

func valueOf(ctx context.Context, answer js.Value) (js.Value, error) {
	if answer.IsUndefined() {
		return answer, errDead
	}
	if message := answer.Get("error"); !message.IsUndefined() {
		return answer, errors.New(message.String())
	}
	return answer.Get("value"), ctx.Err()
}

func take() js.Value {
	if last := len(idle) - 1; last >= 0 {
		w := idle[last]
		idle = idle[:last]
		return w
	}
	return js.Global().Get("Worker").New(Script, map[string]any{"type": "module"})
}

// A Job is work of which only the latest counts.
type Job struct{ cancel context.CancelFunc }

// Start cancels the work before, and runs new work in a goroutine. Once its context is done, it must change nothing.
func (j *Job) Start(work func(ctx context.Context)) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	go func() {
		if work(ctx); ctx.Err() == nil {
			j.Stop()
		}
	}()
}

// Running reports whether work has been started, and has neither ended nor been stopped.
func (j *Job) Running() bool { return j.cancel != nil }

// Stop cancels the work, if there is any.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}
