//go:build js && wasm

// Package browser wraps the few browser features that package dom lacks.
package browser

import (
	"errors"
	"syscall/js"
	"time"
)

// BytesToJS returns a copy as a Uint8Array.
func BytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// BytesFromJS returns a copy of a Uint8Array.
func BytesFromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Await waits for a promise. An event handler must call it from a new goroutine.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// Download saves a Uint8Array as a file.
func Download(name, mediaType string, content js.Value) {
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{content}, map[string]any{"type": mediaType}))
	anchor := create("a")
	anchor.SetAttribute("href", url.String())
	anchor.SetAttribute("download", name)
	anchor.Click()
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", url) })
}

// Copy puts text on the clipboard, which a page without HTTPS cannot reach. It waits, as Await does.
func Copy(text string) bool {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if clipboard.IsUndefined() {
		return false
	}
	_, err := Await(clipboard.Call("writeText", text))
	return err == nil
}

// ReducedMotion reports whether the user asked for less animation.
func ReducedMotion() bool {
	return js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
}

// Style returns a computed style of an element, such as its font size.
func Style(element js.Value, property string) string {
	return js.Global().Call("getComputedStyle", element).Call("getPropertyValue", property).String()
}

// SetClass switches a class of the page's root element.
func SetClass(class string, on bool) { Element("html").Get("classList").Call("toggle", class, on) }

// Density returns device pixels per CSS pixel.
func Density() float64 { return js.Global().Get("devicePixelRatio").Float() }

// PointerLocked reports whether the mouse is held to an element, as a game holds it.
func PointerLocked() bool { return Window().Get("document").Get("pointerLockElement").Truthy() }

// LockPointer asks for that. The browser may refuse, and dragging works all the same.
func LockPointer(element js.Value) {
	if element.Get("requestPointerLock").Truthy() {
		if answer := element.Call("requestPointerLock"); answer.Truthy() {
			go func() { _, _ = Await(answer) }()
		}
	}
}

// UnlockPointer gives the mouse back.
func UnlockPointer() {
	if PointerLocked() {
		Window().Get("document").Call("exitPointerLock")
	}
}
