@"%~dp0vierer.exe" serve %* || pause
