// The header saved before a failed attempt is restored, and the attempt only wrote beyond its length.

package main

import "fmt"

type plaque struct{ text []byte }

func (p *plaque) digits(field string) bool {
	p.text = append(p.text, '#')
	for i := 0; i < len(field); i++ {
		if field[i] < '0' || field[i] > '9' {
			return false
		}
		p.text = append(p.text, field[i])
	}
	return true
}

func (p *plaque) add(field string) {
	before := p.text
	if !p.digits(field) {
		p.text = append(before, field...)
	}
	p.text = append(p.text, '/')
}

func main() {
	p := &plaque{}
	for _, field := range []string{"12", "3rd", "1987"} {
		p.add(field)
	}
	fmt.Println(string(p.text))
}
