"""Fieldcraft that the enemy and scripted players share: steering, aiming and choosing ground."""
