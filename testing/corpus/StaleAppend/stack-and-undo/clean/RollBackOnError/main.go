// A failed record is cut off again by restoring the saved header, whose own elements no append touches.

package main

import "fmt"

type writer struct {
	out []byte
}

func (w *writer) digits(text string) error {
	for _, c := range []byte(text) {
		if c < '0' || c > '9' {
			return fmt.Errorf("bad number %s", text)
		}
		w.out = append(w.out, c)
	}
	return nil
}

func (w *writer) write(text string) {
	saved := w.out
	if err := w.digits(text); err != nil {
		w.out = append(saved, '?', ';')
		return
	}
	w.out = append(w.out, ';')
}

func main() {
	w := &writer{make([]byte, 0, 32)}
	for _, text := range []string{"12", "34x", "5"} {
		w.write(text)
	}
	fmt.Println(string(w.out))
}
