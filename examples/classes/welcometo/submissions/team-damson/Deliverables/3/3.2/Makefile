run:
	printf '#!/bin/sh\necho false\n' > run
	chmod +x run
