// Each churn should get its own tag, but the first tag's buffer is back in the pool and is reused for the second.

package main

import "fmt"

type pool struct{ free [][]byte }

func (p *pool) get() []byte {
	if len(p.free) == 0 {
		return make([]byte, 0, 64)
	}
	buf := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	return buf[:0]
}

func (p *pool) put(buf []byte) {
	p.free = append(p.free, buf)
}

func tag(p *pool, farm string) []byte {
	buf := p.get()
	buf = append(buf, "churn:"...) // want: StaleAppend
	buf = append(buf, farm...)     // want: StaleAppend
	p.put(buf)
	return buf
}

func main() {
	p := &pool{}
	morning := tag(p, "holt")
	evening := tag(p, "dene") // want: StaleAppend
	fmt.Println(string(morning), string(evening))
}
