package messages

// DatsPatched tells that a server's patches have changed the data files, so that
// all that was read from them is out of date. From session to streaming and world.
type DatsPatched struct{}

// WantCells asks for the records of a landblock that only the server has. It is
// repeated freely. From streaming to session.
type WantCells struct {
	Block  Block
	Urgent bool // a player is waiting for it
}

// CellsFetched answers WantCells, once no more will come. From session to streaming.
type CellsFetched struct{ Block Block }

func (DatsPatched) message()  {}
func (WantCells) message()    {}
func (CellsFetched) message() {}
