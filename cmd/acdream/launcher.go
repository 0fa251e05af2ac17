package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// fromLauncher rewrites a launcher's arguments as our own flags, and leaves any
// other command line alone. Its errors never quote a value: it may be a password.
func fromLauncher(args []string) ([]string, error) {
	for i, arg := range args {
		// Windows reads "C:\AC\" -v SECRET as one path, which an error would then quote.
		if strings.Contains(arg, `" -`) && (i == 0 || args[i-1] != "-v") {
			return nil, errors.New(`several arguments have run together: remove the \ before a closing "`)
		}
	}
	host := slices.Index(args, "-h") + 1
	namesServer := host > 0 && host < len(args) && strings.Contains(args[host], ":")
	if !namesServer && !slices.Contains(args, "-a") {
		return args, nil
	}
	var ours []string
	values := map[string]string{}
	for i := 0; i < len(args); i++ {
		switch flag := args[i]; {
		case !slices.Contains([]string{"-a", "-v", "-h", "-p", "-rodat"}, flag):
			ours = append(ours, flag)
		case i+1 < len(args):
			i++
			values[flag] = args[i]
		case flag == "-h":
			return []string{"--help"}, nil
		default:
			return nil, fmt.Errorf("%s needs a value", flag)
		}
	}
	if values["-v"] == "" && strings.Contains(values["-a"], ":") {
		return nil, errors.New("-a ACCOUNT:PASSWORD is the login of a GDLE server, which is not supported; " +
			"an ACE server takes -a ACCOUNT -v PASSWORD -h HOST:PORT")
	}
	if port := values["-p"]; port != "" && !strings.HasSuffix(values["-h"], ":"+port) {
		values["-h"] += ":" + port
	}
	// -rodat is dropped: the dats are always opened read-only.
	for _, pair := range [][2]string{{"-h", "--server="}, {"-a", "--account="}, {"-v", "--launcher-password="}} {
		if value, given := values[pair[0]]; given {
			ours = append(ours, pair[1]+value)
		}
	}
	return ours, nil
}
