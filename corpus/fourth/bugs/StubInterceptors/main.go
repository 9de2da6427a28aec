// Each stub should run the channel's interceptors and then its own, but billing gets the cache meant for search.

package main

import "fmt"

type stub struct{ chain []string }

func newStub(inherited, own []string) *stub {
	return &stub{append(inherited, own...)} // want: StaleAppend
}

func main() {
	var channel []string
	for _, name := range []string{"retry", "trace", "auth"} {
		channel = append(channel, name)
	}
	billing := newStub(channel, []string{"audit"})
	search := newStub(channel, []string{"cache"}) // want: StaleAppend
	fmt.Println(billing.chain, search.chain)
}
