"""Kaijus from Space!"""
