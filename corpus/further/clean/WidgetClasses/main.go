// The base method builds a new list on each call, so subclasses may extend what it returns.

package main

import "fmt"

type widget interface {
	classes() []string
}

type baseWidget struct{}

func (baseWidget) classes() []string {
	return append(make([]string, 0, 8), "widget", "themed")
}

type buttonWidget struct{ baseWidget }

func (b buttonWidget) classes() []string {
	return append(b.baseWidget.classes(), "button")
}

type labelWidget struct{ baseWidget }

func (l labelWidget) classes() []string {
	return append(l.baseWidget.classes(), "label")
}

func main() {
	var button, label widget = buttonWidget{}, labelWidget{}
	fmt.Println(button.classes(), label.classes(), button.classes())
}
