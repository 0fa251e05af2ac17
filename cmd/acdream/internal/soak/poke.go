package soak

import (
	"acdream/messages"
)

// pokes are the kinds of message that walking, talking and teleporting never
// bring, each in a form that changes nothing that the script depends on.
var pokes = []struct {
	to      messages.Address
	message messages.Message
}{
	{messages.App, messages.Tick{}},
	{messages.Address{Role: messages.RoleClient}, messages.Tick{}},
	{messages.Render, messages.Notice{Text: "This is the soak benchmark."}},
	{messages.Render, messages.TakePicture{}},
	{messages.Streaming, messages.LoadFailed{}},
	{messages.Streaming, messages.GaveUp{Child: messages.Address{Role: messages.RoleLoader, N: -1}}},
	{messages.Session, messages.EnterCharacter{}},
	{messages.Session, messages.CreateCharacter{}},
	{messages.Session, messages.DeleteCharacter{}},
	{messages.Session, messages.RestoreCharacter{}},
	{messages.Session, messages.WantCharGen{}},
	{messages.World, messages.Examine{}},
	{messages.World, messages.Answer{}},
	{messages.World, messages.Place{}},
	{messages.World, messages.Fly{}},
}

// poke sends the next of them.
func (r *run) poke() {
	p := pokes[r.poked%len(pokes)]
	r.poked++
	r.app.Send(p.to, p.message)
}
