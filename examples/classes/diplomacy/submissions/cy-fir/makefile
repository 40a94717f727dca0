diplomacy-tests:
	git clone https://git.example.edu/staff/diplomacy-tests.git
