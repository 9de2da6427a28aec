// The loop's copy is redacted on purpose and handed to the exporter, and the stored accounts keep their secrets.

package main

import "fmt"

type account struct {
	name, secret string
}

func (a *account) redact() {
	a.secret = "***"
}

func export(accounts []account, exporter func(account)) {
	for _, a := range accounts {
		a.redact()
		exporter(a)
	}
}

func main() {
	accounts := make([]account, 1)
	accounts[0].name = "ann"
	accounts[0].secret = "tulip"
	export(accounts, func(a account) { fmt.Println(a.name, a.secret) })
	fmt.Println(accounts[0].secret)
}
