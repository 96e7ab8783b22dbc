//go:build js && wasm

package browser

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// The functions of package dom that pick a Go type for a node or an event link in every type there is,
// which adds a fifth to the download. These name the type instead.

// Window returns the global object.
func Window() js.Value { return js.Global() }

func wrap(node js.Value) *dom.BasicHTMLElement {
	return &dom.BasicHTMLElement{BasicElement: &dom.BasicElement{BasicNode: &dom.BasicNode{Value: node}}}
}

// Element returns the first element of the page that matches a selector.
func Element(selector string) *dom.BasicHTMLElement {
	return wrap(Window().Get("document").Call("querySelector", selector))
}

func create(tag string) *dom.BasicHTMLElement {
	return wrap(Window().Get("document").Call("createElement", tag))
}

// Listen handles an event for the life of the page.
func Listen(target js.Value, event string, handle func(e *dom.BasicEvent)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(&dom.BasicEvent{Value: args[0]})
		return nil
	}), map[string]any{"passive": false})
}

// ListenToMouse is Listen for a mouse or wheel event.
func ListenToMouse(target js.Value, event string, handle func(e *dom.MouseEvent)) {
	Listen(target, event, func(e *dom.BasicEvent) { handle(&dom.MouseEvent{UIEvent: &dom.UIEvent{BasicEvent: e}}) })
}

// ListenToPointer is Listen for a pointer event.
func ListenToPointer(target js.Value, event string, handle func(e *dom.PointerEvent)) {
	ListenToMouse(target, event, func(e *dom.MouseEvent) { handle(&dom.PointerEvent{MouseEvent: e}) })
}
