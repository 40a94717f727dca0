test:
  script: python3 TestDiplomacy.py
