from wordwalk_cli import wordwalk

if __name__ == "__main__":
    wordwalk()
