all:
	sudo apt-get install -y python3
	pip install jsonschema
	chmod +x run
