import pygame

from rushsim.window.ui import sounds


def test_sounds_are_audible_unclipped_and_mutable(user):
    for name in sounds.RECIPES:
        assert 1000 < abs(sounds.synthesize(name).astype(int)).max() < 30000
    user.press(pygame.K_m)
    pygame.mixer.stop()  # a sound from an earlier test may still be playing
    user.app.sounds.play("cheer")
    assert not pygame.mixer.get_busy()
    user.press(pygame.K_m)
    user.app.sounds.play("cheer")
    assert pygame.mixer.get_busy()


def test_no_audio_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds.Sounds().play("cheer")
    assert not pygame.mixer.get_init()
