//go:build js && wasm

// Package worker runs calls of the script API off the page's thread.
package worker

import (
	"context"
	"errors"
	"syscall/js"
)

// idle holds the workers that have nothing to do. Starting one costs as much as loading the page.
var idle []js.Value

// Call runs a method in a worker and waits for its value. Cancelling ends the worker.
func Call(ctx context.Context, method string, args ...any) (js.Value, error) {
	w := take()
	events := make(chan js.Value, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		events <- args[0]
		return nil
	})
	defer func() {
		w.Set("onmessage", nil)
		w.Set("onerror", nil)
		listener.Release()
	}()
	w.Set("onmessage", listener)
	w.Set("onerror", listener)
	w.Call("postMessage", map[string]any{"method": method, "args": args})

	select {
	case <-ctx.Done():
		w.Call("terminate")
		return js.Undefined(), ctx.Err()
	case event := <-events:
		answer := event.Get("data")
		if answer.IsUndefined() {
			w.Call("terminate")
			return js.Undefined(), errors.New("the background worker could not start; check the connection and try again")
		}
		if message := answer.Get("error"); !message.IsUndefined() {
			w.Call("terminate") // it may have run out of memory
			return js.Undefined(), errors.New(message.String())
		}
		idle = append(idle, w)
		return answer.Get("value"), nil
	}
}

func take() js.Value {
	if last := len(idle) - 1; last >= 0 {
		w := idle[last]
		idle = idle[:last]
		return w
	}
	return js.Global().Get("Worker").New("worker.js", map[string]any{"type": "module"})
}
