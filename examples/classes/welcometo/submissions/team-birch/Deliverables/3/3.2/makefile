run: main.py
	python3 -m pip install --user jsonschema
	cp main.py run
	sudo chmod +x run
