//go:build js && wasm

package ui

import (
	"strconv"
	"strings"

	"github.com/hexops/vecty"
)

// A Child is anything that can go into an element.
type Child = vecty.MarkupOrChild

// El makes an element from a tag with classes, such as "button.primary".
func El(selector string, children ...Child) *vecty.HTML {
	tag, classes, styled := strings.Cut(selector, ".")
	if styled {
		children = append(children, vecty.Markup(vecty.Class(strings.Split(classes, ".")...)))
	}
	return vecty.Tag(tag, children...)
}

// Shape makes an element of SVG, from a tag with classes and pairs of attribute name and value.
func Shape(selector string, attributes []string, children ...Child) *vecty.HTML {
	return El(selector, append(children, vecty.Markup(vecty.Namespace("http://www.w3.org/2000/svg")), Attrs(attributes...))...)
}

// Text makes an element that holds only text.
func Text(selector, text string, markup ...Child) *vecty.HTML {
	return El(selector, append(markup, vecty.Text(text))...)
}

// Attrs sets attributes, given as pairs of name and value.
func Attrs(pairs ...string) vecty.MarkupList {
	var list []vecty.Applyer
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, vecty.Attribute(pairs[i], pairs[i+1]))
	}
	return vecty.Markup(list...)
}

// Prop sets a property.
func Prop(name string, value any) vecty.MarkupList { return vecty.Markup(vecty.Property(name, value)) }

// Style sets one style.
func Style(name, value string) vecty.MarkupList { return vecty.Markup(vecty.Style(name, value)) }

// Pressed marks a button as the chosen one of its group.
func Pressed(pressed bool) vecty.MarkupList {
	return Attrs("aria-pressed", strconv.FormatBool(pressed))
}

// On listens to an event.
func On(event string, handle func(e *vecty.Event)) vecty.MarkupList {
	l := &listener{handle: handle}
	if rendering != nil {
		if rendering.listeners = append(rendering.listeners, l); !trusting {
			l.guard = rendering
		}
	}
	return vecty.Markup(&vecty.EventListener{Name: event, Listener: l.hear})
}

// Button makes a button with a tooltip.
func Button(selector, tip string, click func(), children ...Child) *vecty.HTML {
	return El(selector, append(children, Attrs("type", "button", "title", tip), On("click", func(e *vecty.Event) {
		if e.Get("currentTarget").Get("ariaDisabled").String() != "true" {
			click()
		}
	}))...)
}

// Enabled switches a button. Unlike the disabled attribute, it leaves the keyboard's focus where it is.
func Enabled(enabled bool) vecty.MarkupList {
	return Attrs("aria-disabled", strconv.FormatBool(!enabled))
}

// IconButton makes a button that shows one of the style sheet's icons.
func IconButton(icon, name string, enabled bool, click func()) *vecty.HTML {
	return Button("button.icon."+icon, name, click, Attrs("aria-label", name), Enabled(enabled))
}

// Section makes a titled block of a side column.
func Section(title string, children ...Child) *vecty.HTML {
	return El("section", append([]Child{Text("h2", title)}, children...)...)
}

// Field puts a label before a control.
func Field(label, tip string, controls ...Child) *vecty.HTML {
	return El("label.field", Attrs("title", tip), Text("span", label), El("span.controls", controls...))
}

// A Choice is an entry of a Select.
type Choice struct{ Value, Label, Tip string }

// Select makes a drop-down list.
func Select(name, value string, choices []Choice, change func(value string)) *vecty.HTML {
	options := make(vecty.List, len(choices))
	for i, c := range choices {
		options[i] = Text("option", c.Label, Attrs("value", c.Value, "title", c.Tip), Prop("selected", c.Value == value))
	}
	return El("select", Attrs("name", name), options, On("change", func(e *vecty.Event) { change(e.Target.Get("value").String()) }))
}

// SelectNumber is Select for values that are numbers.
func SelectNumber(name string, value int, choices []Choice, change func(value int)) *vecty.HTML {
	return Select(name, strconv.Itoa(value), choices, func(text string) {
		value, _ := strconv.Atoi(text)
		change(value)
	})
}

// Checkbox makes a labelled switch.
func Checkbox(name, label, tip string, checked bool, change func(checked bool)) *vecty.HTML {
	return El("label.check", Attrs("title", tip),
		El("input", Attrs("type", "checkbox", "name", name), Prop("checked", checked), On("change", func(e *vecty.Event) { change(e.Target.Get("checked").Bool()) })),
		Text("span", label))
}

// Slider makes a slider from 0 to 100, which is the browser's default and so right from the first render.
func Slider(label, valueText string, notch int, move func(notch int), release func()) *vecty.HTML {
	return El("input", Attrs("type", "range", "aria-label", label, "aria-valuetext", valueText, "title", valueText), Prop("value", strconv.Itoa(notch)),
		On("input", func(e *vecty.Event) { move(e.Target.Get("valueAsNumber").Int()) }),
		// A drag that ends where it began fires no change.
		On("change", func(*vecty.Event) { release() }), On("pointerup", func(*vecty.Event) { release() }))
}

// A Pager shows a long list a page at a time.
type Pager struct{ Size, Page int }

// Window returns the part of a list that is on the page.
func Window[T any](p *Pager, list []T) []T {
	p.Page = max(min(p.Page, (len(list)-1)/p.Size), 0)
	return list[p.Page*p.Size : min((p.Page+1)*p.Size, len(list))]
}

// Pager makes the buttons that turn the pages of a list, or nothing if it fits on one.
func (a *App) Pager(p *Pager, length int) *vecty.HTML {
	if length <= p.Size {
		return nil
	}
	last := min((p.Page+1)*p.Size, length)
	shown := strconv.Itoa(last)
	if first := p.Page*p.Size + 1; first < last {
		shown = strconv.Itoa(first) + "–" + shown
	}
	turn := func(by int) func() { return func() { p.Page += by; a.Wake() } }
	return El("div.pager",
		IconButton("back", "Previous page", p.Page > 0, turn(-1)),
		Text("span", shown+" of "+strconv.Itoa(length)),
		IconButton("forward", "Next page", last < length, turn(1)))
}

// TextArea makes a box for many lines.
func TextArea(name, label, value string, change func(value string)) *vecty.HTML {
	return El("textarea", Attrs("name", name, "aria-label", label, "spellcheck", "false"), Prop("value", value), On("input", func(e *vecty.Event) { change(e.Target.Get("value").String()) }))
}
